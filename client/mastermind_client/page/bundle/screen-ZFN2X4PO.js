import{a as L,b as N,c as C}from"./chunk-FNFHQXET.js";import{a as A}from"./chunk-O7LL7S5U.js";import{a as I,b as v}from"./chunk-3O7ZIAKU.js";import"./chunk-O4MXZIHS.js";import"./chunk-XTOR3GQE.js";import{a as h,e as u,f as b,g as d,h as S,i as w,j as g,k as T}from"./chunk-AMJCUDM2.js";import{I as _,e as c,g as l,o as f}from"./chunk-GSPBV3IH.js";function M(e){return{since:E(e.get("from"),0),until:E(e.get("to"),1)}}function E(e,t){let n=new Date(`${e}T00:00`),a=n.setDate(n.getDate()+t)/1e3;return Number.isNaN(a)?void 0:Math.min(Math.max(a,0),1e11)}function x(e,t){let{since:n=0,until:a=1/0}=M(t);return e.filter(({at:o})=>n<=o&&o<a)}function R({matches:e,edition:t},n,a){let o=e.map(({key:r})=>n.has(r)?"1":"0").join("");if(!o.includes("1"))return new URLSearchParams([...a].filter(([r])=>r==="from"||r==="to"));let s="";for(let r=0;r<o.length;r+=4){let i=o.slice(r,r+4).padEnd(4,"0");s+=parseInt(i,2).toString(16)}return new URLSearchParams({edition:t,ticks:s})}function D(e){return e.has("ticks")?{ticks:{edition:e.get("edition")??"",bits:e.get("ticks")}}:M(e)}var k=20;function $(){return{label:"Your matches",path:f.recall("list-address")??w}}function G(e){let t=new g(e,()=>({type:"list_kept"}),{changesOften:!0});return h(t,{up:{label:"Front page",path:"/"},title:()=>"Your matches",draw:n=>B(t,n),start:N()})}function B(e,t){f.remember("list-address",T(w,e.choices));let{card:n}=e.asker,a=t.matches.length+t.games.length>0,o=t.notes.filter(({tone:r})=>r==="bad"),s=async()=>{var r;await e.refresh(),e.app.announce("Everything was deleted."),(r=document.querySelector("h1"))==null||r.focus()};return c`
${o.map(({text:r})=>c`<p class="card bad strong" role="alert">${r}</p>`)}
${n&&a?_(n,()=>e.showCard("mine")):l}
${q(e,t)}
${t.games.length>0?Q(e,t):l}
<section class="card" aria-labelledby="keeping-title">
<h2 id="keeping-title">What is kept</h2>
${t.notes.filter(r=>!o.includes(r)).map(u)}
${d(e,t.buttons,s)}
</section>`}function q(e,t){let n=c`<p class="muted">None yet. Every match in a room that you open is kept here.</p>`;return c`
<section class="card" aria-labelledby="page-title">
<h2 id="page-title" tabindex="-1">Matches in your rooms</h2>
${t.matches.length>0?J(e,t):n}
</section>`}function J(e,t){let n=x(t.matches,e.choices),a=new Set(f.recall("ticked")),o=new Set(t.matches.map(({key:m})=>m).filter(m=>a.has(m))),s=m=>{f.remember("ticked",[...m]),e.app.redraw()},r=({key:m,at:U,summary:W})=>{let j=()=>s(o.delete(m)?o:o.add(m));return c`
<label class="switch">
<input type="checkbox" aria-label="Tick the match of ${b(U)}: ${W}"
.checked=${o.has(m)} @change=${j}>
</label>`},i=()=>s(o.size>0?[]:n.map(({key:m})=>m)),p=T("/my/league",R(t,o,e.choices)),F=c`
<div class="league-bar">
<button class="small" @click=${i}>${o.size>0?"Untick all":"Tick all"}</button>
<a class="button primary" href=${p}>
League table <small>${K(t.matches.length,n.length,o.size)}</small>
</a>
</div>`,Y=c`<p class="muted" role="status">No match was played between those dates.</p>`;return c`
<div class="dates">${P(e,"from","From")}${P(e,"to","To")}</div>
${n.length>0?H(e,"page",n,r):Y}
${n.length+o.size>0?F:l}`}function K(e,t,n){return n>0?n===1?"1 ticked match":`${n} ticked matches`:t===1?"This match":t===e?`All ${e} matches`:`These ${t} matches`}function P(e,t,n){let a=o=>e.choose({[t]:o.target.value,page:""});return c`
<label class="field">${n}
<input type="date" max="9999-12-31" value=${e.choices.get(t)??""} @change=${a}>
</label>`}function Q(e,{games:t}){return c`
<section class="card" aria-labelledby="games-page-title">
<h2 id="games-page-title" tabindex="-1">Your own games</h2>
${H(e,"games-page",t,()=>l)}
</section>`}function H(e,t,n,a){let o=Math.ceil(n.length/k),s=Math.min(e.chosenNumber(t),o),i=n.slice((s-1)*k,s*k).map(p=>c`<li>${a(p)}${L(p,`${w}/${p.key}`)}</li>`);return c`<ul class="lines">${i}</ul>${C(e,t,s,o)}`}var y="same-names";function O(e){let t=new g(e,()=>({type:"show_league",choice:D(t.choices),same_names:t.choices.has(y)}));return h(t,{up:$(),title:()=>"League table",draw:n=>V(t,n)})}function V(e,{league:t,notes:n,buttons:a}){return c`
<p aria-live="polite">${t.summary}</p>
${n.map(u)}
${t.can_merge_names?X(e):l}
${t.chart?A(t.chart):l}
${t.rows.length>0?Z(t):l}
${d(e,a)}`}function X(e){let t=e.choices.has(y);return c`
<label class="switch">
<input type="checkbox" .checked=${t} @change=${()=>{e.choose({[y]:t?"":"yes"}),e.refresh()}}>
<span>
Count people of one name as one
<small class="help">For someone who lost their card. Two people who met in a match stay apart.</small>
</span>
</label>`}function Z({headings:e,rows:t,legend:n,notices:a}){let o=t.map(s=>({...s,place:s.rank}));return c`
<div class="card">
${S("The table",e,o)}
<p class="help">${n.join(" ")}</p>
${a.map(s=>c`<p class="help">${s}</p>`)}
</div>`}function z(e,t){let n=new g(e,()=>({type:"open_kept",key:t,round:n.chosenNumber("round")}));return h(n,{up:$(),title:a=>a?b(a.line.at):"Your match",draw:a=>ee(n,a)})}function ee(e,t){let{line:n,standings:a,notes:o,buttons:s,round:r,rounds:i}=t,p=()=>{e.app.giveWayTo($().path),e.app.announce("It was deleted.")};return c`
<p>
<bdi class="strong">${n.outcome}</bdi>
<span class="help">${n.title} · ${n.summary}</span>
</p>
${o.map(u)}
${a?I(a):l}
${d(e,s,p)}
${v(e,r,i>1?te(e,i):l)}`}function te(e,t){let n=e.chosenNumber("round"),a=Array.from({length:t},(i,p)=>p+1),o=i=>{a.includes(i)&&(e.choose({round:String(i)}),e.refresh())},s=i=>o(Number(i.target.value)),r=a.map(i=>c`<option value=${i} .selected=${i===n}>Round ${i}</option>`);return c`
<div class="pager">
<button data-harmless ?data-unready=${n===1} @click=${()=>o(n-1)}>Earlier</button>
<select aria-label="Round" @change=${s}>${r}</select>
<button data-harmless ?data-unready=${n===t} @click=${()=>o(n+1)}>Later</button>
</div>`}function Le(e,t,n){return t==="league"?O(e):n===void 0?G(e):z(e,n)}export{Le as openResults};
