import{a as N,b as C,c as E}from"./chunk-GCGET5BR.js";import{a as L}from"./chunk-FX52EIZC.js";import{a as I,b as v}from"./chunk-DJMY5CYU.js";import"./chunk-GSOOPVM3.js";import"./chunk-OEZGFXEU.js";import{b as u,f as d,g as w,h as f,i as A,j as k,k as g,l as T}from"./chunk-H4JX5TAR.js";import{Q as S,e as s,g as l,l as a,q as $}from"./chunk-YTMG2MSN.js";function x(t){return{since:M(t.get("from"),0),until:M(t.get("to"),1)}}function M(t,e){let n=new Date(`${t}T00:00`),r=n.setDate(n.getDate()+e)/1e3;return Number.isNaN(r)?void 0:Math.min(Math.max(r,0),1e11)}function R(t,e){let{since:n=0,until:r=1/0}=x(e);return t.filter(({at:o})=>n<=o&&o<r)}function D({matches:t,edition:e},n,r){let o=t.map(({key:c})=>n.has(c)?"1":"0").join("");if(!o.includes("1"))return new URLSearchParams([...r].filter(([c])=>c==="from"||c==="to"));let i="";for(let c=0;c<o.length;c+=4){let m=o.slice(c,c+4).padEnd(4,"0");i+=parseInt(m,2).toString(16)}return new URLSearchParams({edition:e,ticks:i})}function P(t){return t.has("ticks")?{ticks:{edition:t.get("edition")??"",bits:t.get("ticks")}}:x(t)}var y=20;function b(){return{label:a.tr("Your matches"),path:$.recall("list-address")??k}}function H(t){let e=new g(t,()=>({type:"list_kept"}),{changesOften:!0});return u(e,{up:{label:a.tr("Front page"),path:"/"},title:()=>a.tr("Your matches"),draw:n=>q(e,n),start:C()})}function q(t,e){$.remember("list-address",T(k,t.choices));let{card:n}=t.asker,r=e.matches.length+e.games.length>0,o=e.notes.filter(({tone:c})=>c==="bad"),i=async()=>{var c;await t.refresh(),t.app.announce(a.tr("Everything was deleted.")),(c=document.querySelector("h1"))==null||c.focus()};return s`
${o.map(({text:c})=>s`<p class="card bad strong" role="alert">${c}</p>`)}
${n&&r?S(n,()=>t.showCard("mine")):l}
${J(t,e)}
${e.games.length>0?V(t,e):l}
<section class="card" aria-labelledby="keeping-title">
<h2 id="keeping-title">${a.tr("What is kept")}</h2>
${e.notes.filter(c=>!o.includes(c)).map(d)}
${f(t,e.buttons,i)}
</section>`}function J(t,e){let n=s`<p class="muted">${a.tr("None yet. Every match in a room that you open is kept here.")}</p>`;return s`
<section class="card" aria-labelledby="page-title">
<h2 id="page-title" tabindex="-1">${a.tr("Matches in your rooms")}</h2>
${e.matches.length>0?K(t,e):n}
</section>`}function K(t,e){let n=R(e.matches,t.choices),r=new Set($.recall("ticked")),o=new Set(e.matches.map(({key:p})=>p).filter(p=>r.has(p))),i=p=>{$.remember("ticked",[...p]),t.app.redraw()},c=({key:p,at:W,summary:j})=>{let B=()=>i(o.delete(p)?o:o.add(p));return s`
<label class="switch">
<input type="checkbox" aria-label=${a.tr("Tick the match of {date}: {summary}",{date:w(W),summary:j})}
.checked=${o.has(p)} @change=${B}>
</label>`},m=()=>i(o.size>0?[]:n.map(({key:p})=>p)),h=T("/my/league",D(e,o,t.choices)),Y=s`
<div class="league-bar">
<button class="small" @click=${m}>${o.size>0?a.tr("Untick all"):a.tr("Tick all")}</button>
<a class="button primary" href=${h}>
${a.tr("League table")} <small>${Q(e.matches.length,n.length,o.size)}</small>
</a>
</div>`,U=s`<p class="muted" role="status">${a.tr("No match was played between those dates.")}</p>`;return s`
<div class="dates">
${G(t,"from",a.trc("a field for a date","From"))}
${G(t,"to",a.trc("a field for a date","To"))}
</div>
${n.length>0?O(t,"page",n,c):U}
${n.length+o.size>0?Y:l}`}function Q(t,e,n){return n>0?a.trn("{count} ticked match","{count} ticked matches",n):e===t&&t>1?a.trn("All {count} match","All {count} matches",t):a.trn("This match","These {count} matches",e)}function G(t,e,n){let r=o=>t.choose({[e]:o.target.value,page:""});return s`
<label class="field">${n}
<input type="date" max="9999-12-31" value=${t.choices.get(e)??""} @change=${r}>
</label>`}function V(t,{games:e}){return s`
<section class="card" aria-labelledby="games-page-title">
<h2 id="games-page-title" tabindex="-1">${a.tr("Your own games")}</h2>
${O(t,"games-page",e,()=>l)}
</section>`}function O(t,e,n,r){let o=Math.ceil(n.length/y),i=Math.min(t.chosenNumber(e),o),m=n.slice((i-1)*y,i*y).map(h=>s`<li>${r(h)}${N(h,`${k}/${h.key}`)}</li>`);return s`<ul class="lines">${m}</ul>${E(t,e,i,o)}`}var _="same-names";function z(t){let e=new g(t,()=>({type:"show_league",choice:P(e.choices),same_names:e.choices.has(_)}));return u(e,{up:b(),title:()=>a.tr("League table"),draw:n=>X(e,n)})}function X(t,{league:e,notes:n,buttons:r}){return s`
<p aria-live="polite">${e.summary}</p>
${n.map(d)}
${e.can_merge_names?Z(t):l}
${e.chart?L(e.chart):l}
${e.rows.length>0?tt(e):l}
${f(t,r)}`}function Z(t){let e=t.choices.has(_);return s`
<label class="switch">
<input type="checkbox" .checked=${e} @change=${()=>{t.choose({[_]:e?"":"yes"}),t.refresh()}}>
<span>
${a.tr("Count people of one name as one")}
<small class="help">${a.tr("For someone who lost their card. Two people who met in a match stay apart.")}</small>
</span>
</label>`}function tt({headings:t,rows:e,legend:n,notices:r}){let o=e.map(i=>({...i,place:i.rank}));return s`
<div class="card">
${A(a.tr("The table"),t,o)}
<p class="help">${n.join(" ")}</p>
${r.map(i=>s`<p class="help">${i}</p>`)}
</div>`}function F(t,e){let n=new g(t,()=>({type:"open_kept",key:e,round:n.chosenNumber("round")}));return u(n,{up:b(),title:r=>r?w(r.line.at):a.tr("Your match"),draw:r=>et(n,r)})}function et(t,e){let{line:n,standings:r,notes:o,buttons:i,round:c,rounds:m}=e,h=()=>{t.app.giveWayTo(b().path),t.app.announce(a.tr("It was deleted."))};return s`
<p>
<bdi class="strong">${n.outcome}</bdi>
<span class="help">${n.title} · ${n.summary}</span>
</p>
${o.map(d)}
${r?I(r):l}
${f(t,i,h)}
${v(t,c,m>1?nt(t,m):l)}`}function nt(t,e){let n=t.chosenNumber("round"),r=Array.from({length:e},(m,h)=>h+1),o=m=>{r.includes(m)&&(t.choose({round:String(m)}),t.refresh())},i=m=>o(Number(m.target.value)),c=r.map(m=>s`
<option value=${m} .selected=${m===n}>${a.tr("Round {number}",{number:m})}</option>`);return s`
<div class="pager">
<button data-harmless ?data-unready=${n===1} @click=${()=>o(n-1)}>
${a.trc("a button: of rounds","Earlier")}
</button>
<select aria-label=${a.tr("Round")} @change=${i}>${c}</select>
<button data-harmless ?data-unready=${n===e} @click=${()=>o(n+1)}>
${a.trc("a button: of rounds","Later")}
</button>
</div>`}function Mt(t,e,n){return e==="league"?z(t):n===void 0?H(t):F(t,n)}export{Mt as openResults};
