import{a as _,b as g,c as L,d as $,e as f,f as S,g as b,h as x,i as H,j as O,k as z}from"./chunk-7KNHQLMO.js";import{c as G}from"./chunk-K3RLLRTV.js";import{D as R,G as D,K as P,P as B,b as r,c as k,d as m,i as y,m as E,u as N,x as C}from"./chunk-D6NDFLNJ.js";function Y(e){return{since:F(e.get("from"),0),until:F(e.get("to"),1)}}function F(e,t){let a=new Date(`${e}T00:00`),n=a.setDate(a.getDate()+t)/1e3;return Number.isNaN(n)?void 0:Math.min(Math.max(n,0),1e11)}function U(e,t){let{since:a=0,until:n=1/0}=Y(t);return e.filter(({at:o})=>a<=o&&o<n)}function W({matches:e,edition:t},a,n){let o=e.map(({key:s})=>a.has(s)?"1":"0").join("");if(!o.includes("1"))return new URLSearchParams([...n].filter(([s])=>s==="from"||s==="to"));let i="";for(let s=0;s<o.length;s+=4){let c=o.slice(s,s+4).padEnd(4,"0");i+=parseInt(c,2).toString(16)}return new URLSearchParams({edition:t,ticks:i})}function j(e){return e.has("ticks")?{ticks:{edition:e.get("edition")??"",bits:e.get("ticks")}}:Y(e)}var I=20;function T(){return{label:"Your matches",path:y.recall("list-address")??_}}function J(e){let t=new g(e,()=>({type:"list_kept"}),{changesOften:!0});return $(t,{up:{label:"Front page",path:"/"},title:()=>"Your matches",draw:a=>te(t,a),start:O()})}function te(e,t){y.remember("list-address",L(_,e.choices));let{card:a}=e.asker,n=t.matches.length+t.games.length>0,o=t.notes.filter(({tone:s})=>s==="bad"),i=async()=>{var s;await e.refresh(),e.app.announce("Everything was deleted."),(s=document.querySelector("h1"))==null||s.focus()};return r`
${o.map(({text:s})=>r`<p class="card bad strong" role="alert">${s}</p>`)}
${a&&n?E(a,()=>e.showCard("mine")):m}
${ae(e,t)}
${t.games.length>0?se(e,t):m}
<section class="card" aria-labelledby="keeping-title">
<h2 id="keeping-title">What is kept</h2>
${t.notes.filter(s=>!o.includes(s)).map(f)}
${b(e,t.buttons,i)}
</section>`}function ae(e,t){let a=r`<p class="muted">None yet. Every match in a room that you open is kept here.</p>`;return r`
<section class="card" aria-labelledby="page-title">
<h2 id="page-title" tabindex="-1">Matches in your rooms</h2>
${t.matches.length>0?ne(e,t):a}
</section>`}function ne(e,t){let a=U(t.matches,e.choices),n=new Set(y.recall("ticked")),o=new Set(t.matches.map(({key:l})=>l).filter(l=>n.has(l))),i=l=>{y.remember("ticked",[...l]),e.app.redraw()},s=({key:l,at:w,summary:d})=>{let h=()=>i(o.delete(l)?o:o.add(l));return r`
<label class="switch">
<input type="checkbox" aria-label="Tick the match of ${S(w)}: ${d}"
.checked=${o.has(l)} @change=${h}>
</label>`},c=()=>i(o.size>0?[]:a.map(({key:l})=>l)),p=L("/my/league",W(t,o,e.choices)),v=r`
<div class="league-bar">
<button class="small" @click=${c}>${o.size>0?"Untick all":"Tick all"}</button>
<a class="button primary" href=${p}>
League table <small>${oe(t.matches.length,a.length,o.size)}</small>
</a>
</div>`,u=r`<p class="muted" role="status">No match was played between those dates.</p>`;return r`
<div class="dates">${q(e,"from","From")}${q(e,"to","To")}</div>
${a.length>0?K(e,"page",a,s):u}
${a.length+o.size>0?v:m}`}function oe(e,t,a){return a>0?a===1?"1 ticked match":`${a} ticked matches`:t===1?"This match":t===e?`All ${e} matches`:`These ${t} matches`}function q(e,t,a){let n=o=>e.choose({[t]:o.target.value,page:""});return r`
<label class="field">${a}
<input type="date" max="9999-12-31" value=${e.choices.get(t)??""} @change=${n}>
</label>`}function se(e,{games:t}){return r`
<section class="card" aria-labelledby="games-page-title">
<h2 id="games-page-title" tabindex="-1">Your own games</h2>
${K(e,"games-page",t,()=>m)}
</section>`}function K(e,t,a,n){let o=Math.ceil(a.length/I),i=Math.min(e.chosenNumber(t),o),c=a.slice((i-1)*I,i*I).map(p=>r`<li>${n(p)}${H(p,`${_}/${p.key}`)}</li>`);return r`<ul class="lines">${c}</ul>${z(e,t,i,o)}`}var M="same-names",Q=8;function V(e){let t=new g(e,()=>({type:"show_league",choice:j(t.choices),same_names:t.choices.has(M)}));return $(t,{up:T(),title:()=>"League table",draw:a=>re(t,a)})}function re(e,{league:t,notes:a,buttons:n}){return r`
<p aria-live="polite">${t.summary}</p>
${a.map(f)}
${t.can_merge_names?ie(e):m}
${t.chart?le(t.chart):m}
${t.rows.length>0?ce(t):m}
${b(e,n)}`}function ie(e){let t=e.choices.has(M);return r`
<label class="switch">
<input type="checkbox" .checked=${t} @change=${()=>{e.choose({[M]:t?"":"yes"}),e.refresh()}}>
<span>
Count people of one name as one
<small class="help">For someone who lost their card. Two people who met in a match stay apart.</small>
</span>
</label>`}function ce({headings:e,rows:t,legend:a,notices:n}){let o=t.map(i=>({...i,place:i.rank}));return r`
<div class="card">
${x("The table",e,o)}
<p class="help">${a.join(" ")}</p>
${n.map(i=>r`<p class="help">${i}</p>`)}
</div>`}function le({caption:e,width:t,height:a,left:n,right:o,bottom:i,levels:s,days:c,lines:p}){let v=s.map(({y:d,text:h})=>k`
<path class="grid" d="M${n} ${d}H${o}"/>
<text class="level" x=${n-Q} y=${d}>${h}</text>`),u=c.map(({x:d,text:h})=>k`
<path class="grid" d="M${d} ${i}v${Q}"/>
<text class="day" x=${d} y=${a}>${h}</text>`),l=p.map(({points:d,x:h,y:A},ee)=>k`
<g data-line=${ee+1}><polyline points="${d}"/><circle cx=${h} cy=${A} r="4"/></g>`),w=p.map(({name:d,rating:h},A)=>r`
<li>
<svg data-line=${A+1} viewBox="0 0 32 8" aria-hidden="true"><polyline points="0,4 32,4"/></svg>
<bdi class="name">${d}</bdi> <span class="muted">${h}</span>
</li>`);return r`
<figure class="card chart">
<figcaption class="strong">${e}</figcaption>
<svg viewBox="0 0 ${t} ${a}" role="img" aria-label=${e}>${v}${u}${l}</svg>
<ul>${w}</ul>
</figure>`}function X(e,t){let a=new g(e,()=>({type:"open_kept",key:t,round:a.chosenNumber("round")}));return $(a,{up:T(),title:n=>n?S(n.line.at):"Your match",draw:n=>me(a,n)})}function me(e,t){let{line:a,standings:n,notes:o,buttons:i}=t,s=()=>{e.giveWayTo(T().path),e.app.announce("It was deleted.")};return r`
<p>
<bdi class="strong">${a.outcome}</bdi>
<span class="help">${a.title} · ${a.summary}</span>
</p>
${o.map(f)}
${n?pe(n):m}
${b(e,i,s)}
${de(e,t)}`}function pe({headings:e,rows:t,caption:a}){return r`
<section class="card" aria-labelledby="standings-title">
<h2 id="standings-title">Standings</h2>
${x("Standings",e,t)}
${a?r`<p class="help">${a}</p>`:m}
</section>`}function de(e,{round:t,rounds:a}){let{rules:n}=t;return r`
<section class="card" aria-labelledby="round-title" .style=${C(n)}>
${a>1?he(e,a):m}
<h2 id="round-title" aria-live="polite">${t.title}</h2>
${Z(n,t.code)}
<div class="small-boards">${t.boards.map(o=>ue(e,n,o))}</div>
${R(n)}
</section>`}function he(e,t){let a=e.chosenNumber("round"),n=Array.from({length:t},(c,p)=>p+1),o=c=>{n.includes(c)&&(e.choose({round:String(c)}),e.refresh())},i=c=>o(Number(c.target.value)),s=n.map(c=>r`<option value=${c} .selected=${c===a}>Round ${c}</option>`);return r`
<div class="pager">
<button data-harmless ?data-unready=${a===1} @click=${()=>o(a-1)}>Earlier</button>
<select aria-label="Round" @change=${i}>${s}</select>
<button data-harmless ?data-unready=${a===t} @click=${()=>o(a+1)}>Later</button>
</div>`}function Z(e,t){return t===null?m:r`
<div class="secret" role="group" aria-label="The code">
${N(e,[...t])}<span class="caption" aria-hidden="true">The code</span>
</div>`}function ue(e,t,{name:a,color:n,members:o,code:i,rows:s,solved:c,status:p,accuracy:v,review:u}){return r`
<div class="small-board" role="group" aria-label=${a} ?data-solved=${c}>
<h3>${D({name:a,color:n})}</h3>
${P(o)}
<p class="muted">${p}</p>
${Z(t,i)}
<ol class="rows small">${s.map((l,w)=>B(t,l,w+1))}</ol>
<div class="verdict"><strong>${v}</strong>${u?G(e,t,u):m}</div>
</div>`}function Ue(e,t,a){return t==="league"?V(e):a===void 0?J(e):X(e,a)}export{Ue as openResults};
