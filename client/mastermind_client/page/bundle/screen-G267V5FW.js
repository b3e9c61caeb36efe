import{a as R,b as D,c as P}from"./chunk-C7UE27TZ.js";import{a as N,b as C}from"./chunk-PXIZKUOU.js";import"./chunk-MOSXSHEH.js";import"./chunk-IYFYTKLZ.js";import{a as u,b as g,c as k,d as $,e as E,f as T,g as f,h as A}from"./chunk-AMWRGLNG.js";import{C as M,b as r,c as y,d as p,l as b}from"./chunk-NV5V7NIO.js";function H(e){return{since:G(e.get("from"),0),until:G(e.get("to"),1)}}function G(e,t){let n=new Date(`${e}T00:00`),o=n.setDate(n.getDate()+t)/1e3;return Number.isNaN(o)?void 0:Math.min(Math.max(o,0),1e11)}function B(e,t){let{since:n=0,until:o=1/0}=H(t);return e.filter(({at:a})=>n<=a&&a<o)}function O({matches:e,edition:t},n,o){let a=e.map(({key:s})=>n.has(s)?"1":"0").join("");if(!a.includes("1"))return new URLSearchParams([...o].filter(([s])=>s==="from"||s==="to"));let c="";for(let s=0;s<a.length;s+=4){let i=a.slice(s,s+4).padEnd(4,"0");c+=parseInt(i,2).toString(16)}return new URLSearchParams({edition:t,ticks:c})}function z(e){return e.has("ticks")?{ticks:{edition:e.get("edition")??"",bits:e.get("ticks")}}:H(e)}var L=20;function w(){return{label:"Your matches",path:b.recall("list-address")??T}}function Y(e){let t=new f(e,()=>({type:"list_kept"}),{changesOften:!0});return u(t,{up:{label:"Front page",path:"/"},title:()=>"Your matches",draw:n=>K(t,n),start:D()})}function K(e,t){b.remember("list-address",A(T,e.choices));let{card:n}=e.asker,o=t.matches.length+t.games.length>0,a=t.notes.filter(({tone:s})=>s==="bad"),c=async()=>{var s;await e.refresh(),e.app.announce("Everything was deleted."),(s=document.querySelector("h1"))==null||s.focus()};return r`
${a.map(({text:s})=>r`<p class="card bad strong" role="alert">${s}</p>`)}
${n&&o?M(n,()=>e.showCard("mine")):p}
${Q(e,t)}
${t.games.length>0?Z(e,t):p}
<section class="card" aria-labelledby="keeping-title">
<h2 id="keeping-title">What is kept</h2>
${t.notes.filter(s=>!a.includes(s)).map(g)}
${$(e,t.buttons,c)}
</section>`}function Q(e,t){let n=r`<p class="muted">None yet. Every match in a room that you open is kept here.</p>`;return r`
<section class="card" aria-labelledby="page-title">
<h2 id="page-title" tabindex="-1">Matches in your rooms</h2>
${t.matches.length>0?V(e,t):n}
</section>`}function V(e,t){let n=B(t.matches,e.choices),o=new Set(b.recall("ticked")),a=new Set(t.matches.map(({key:l})=>l).filter(l=>o.has(l))),c=l=>{b.remember("ticked",[...l]),e.app.redraw()},s=({key:l,at:x,summary:h})=>{let d=()=>c(a.delete(l)?a:a.add(l));return r`
<label class="switch">
<input type="checkbox" aria-label="Tick the match of ${k(x)}: ${h}"
.checked=${a.has(l)} @change=${d}>
</label>`},i=()=>c(a.size>0?[]:n.map(({key:l})=>l)),m=A("/my/league",O(t,a,e.choices)),v=r`
<div class="league-bar">
<button class="small" @click=${i}>${a.size>0?"Untick all":"Tick all"}</button>
<a class="button primary" href=${m}>
League table <small>${X(t.matches.length,n.length,a.size)}</small>
</a>
</div>`,_=r`<p class="muted" role="status">No match was played between those dates.</p>`;return r`
<div class="dates">${F(e,"from","From")}${F(e,"to","To")}</div>
${n.length>0?U(e,"page",n,s):_}
${n.length+a.size>0?v:p}`}function X(e,t,n){return n>0?n===1?"1 ticked match":`${n} ticked matches`:t===1?"This match":t===e?`All ${e} matches`:`These ${t} matches`}function F(e,t,n){let o=a=>e.choose({[t]:a.target.value,page:""});return r`
<label class="field">${n}
<input type="date" max="9999-12-31" value=${e.choices.get(t)??""} @change=${o}>
</label>`}function Z(e,{games:t}){return r`
<section class="card" aria-labelledby="games-page-title">
<h2 id="games-page-title" tabindex="-1">Your own games</h2>
${U(e,"games-page",t,()=>p)}
</section>`}function U(e,t,n,o){let a=Math.ceil(n.length/L),c=Math.min(e.chosenNumber(t),a),i=n.slice((c-1)*L,c*L).map(m=>r`<li>${o(m)}${R(m,`${T}/${m.key}`)}</li>`);return r`<ul class="lines">${i}</ul>${P(e,t,c,a)}`}var I="same-names",W=8;function j(e){let t=new f(e,()=>({type:"show_league",choice:z(t.choices),same_names:t.choices.has(I)}));return u(t,{up:w(),title:()=>"League table",draw:n=>ee(t,n)})}function ee(e,{league:t,notes:n,buttons:o}){return r`
<p aria-live="polite">${t.summary}</p>
${n.map(g)}
${t.can_merge_names?te(e):p}
${t.chart?ae(t.chart):p}
${t.rows.length>0?ne(t):p}
${$(e,o)}`}function te(e){let t=e.choices.has(I);return r`
<label class="switch">
<input type="checkbox" .checked=${t} @change=${()=>{e.choose({[I]:t?"":"yes"}),e.refresh()}}>
<span>
Count people of one name as one
<small class="help">For someone who lost their card. Two people who met in a match stay apart.</small>
</span>
</label>`}function ne({headings:e,rows:t,legend:n,notices:o}){let a=t.map(c=>({...c,place:c.rank}));return r`
<div class="card">
${E("The table",e,a)}
<p class="help">${n.join(" ")}</p>
${o.map(c=>r`<p class="help">${c}</p>`)}
</div>`}function ae({caption:e,width:t,height:n,left:o,right:a,bottom:c,levels:s,days:i,lines:m}){let v=s.map(({y:h,text:d})=>y`
<path class="grid" d="M${o} ${h}H${a}"/>
<text class="level" x=${o-W} y=${h}>${d}</text>`),_=i.map(({x:h,text:d})=>y`
<path class="grid" d="M${h} ${c}v${W}"/>
<text class="day" x=${h} y=${n}>${d}</text>`),l=m.map(({points:h,x:d,y:S},J)=>y`
<g data-line=${J+1}><polyline points="${h}"/><circle cx=${d} cy=${S} r="4"/></g>`),x=m.map(({name:h,rating:d},S)=>r`
<li>
<svg data-line=${S+1} viewBox="0 0 32 8" aria-hidden="true"><polyline points="0,4 32,4"/></svg>
<bdi class="name">${h}</bdi> <span class="muted">${d}</span>
</li>`);return r`
<figure class="card chart">
<figcaption class="strong">${e}</figcaption>
<svg viewBox="0 0 ${t} ${n}" role="img" aria-label=${e}>${v}${_}${l}</svg>
<ul>${x}</ul>
</figure>`}function q(e,t){let n=new f(e,()=>({type:"open_kept",key:t,round:n.chosenNumber("round")}));return u(n,{up:w(),title:o=>o?k(o.line.at):"Your match",draw:o=>oe(n,o)})}function oe(e,t){let{line:n,standings:o,notes:a,buttons:c,round:s,rounds:i}=t,m=()=>{e.app.giveWayTo(w().path),e.app.announce("It was deleted.")};return r`
<p>
<bdi class="strong">${n.outcome}</bdi>
<span class="help">${n.title} · ${n.summary}</span>
</p>
${a.map(g)}
${o?N(o):p}
${$(e,c,m)}
${C(e,s,i>1?se(e,i):p)}`}function se(e,t){let n=e.chosenNumber("round"),o=Array.from({length:t},(i,m)=>m+1),a=i=>{o.includes(i)&&(e.choose({round:String(i)}),e.refresh())},c=i=>a(Number(i.target.value)),s=o.map(i=>r`<option value=${i} .selected=${i===n}>Round ${i}</option>`);return r`
<div class="pager">
<button data-harmless ?data-unready=${n===1} @click=${()=>a(n-1)}>Earlier</button>
<select aria-label="Round" @change=${c}>${s}</select>
<button data-harmless ?data-unready=${n===t} @click=${()=>a(n+1)}>Later</button>
</div>`}function Ee(e,t,n){return t==="league"?j(e):n===void 0?Y(e):q(e,n)}export{Ee as openResults};
